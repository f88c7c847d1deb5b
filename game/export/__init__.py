"""What `two-body-dodge simulate` writes: tables, plots and films."""
