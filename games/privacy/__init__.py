"""What players may do with their own data: download it, or delete their account."""
