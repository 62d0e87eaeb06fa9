"""Running a site: backups, migrations, the doctor, health, logs and metrics."""
