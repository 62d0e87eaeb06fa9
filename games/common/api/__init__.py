"""What every app's API routes share: authentication, responses and base schemas."""
