"""What a server's operator needs: TLS, a password, backups and pruning."""
