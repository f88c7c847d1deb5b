"""What makes assets, stages, screenshots, benchmarks and the web builds."""
