"""The PostgreSQL backend, which works through PgBouncer and notices a database that hangs."""
