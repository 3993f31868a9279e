"""What `settings` needs: checked environment variables, and the secret key."""
