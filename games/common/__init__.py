"""What every app uses: database threads, JSON, rate limits, forms and the API's basics."""
