"""What a server's operator needs: the data folder, upgrades, backups and pruning."""
