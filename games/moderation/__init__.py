"""Reports, sanctions, appeals, and what people may do with their own data."""
