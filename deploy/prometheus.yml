# Merge this into Prometheus's configuration, and copy alerts.yml beside it.

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: boxman
    metrics_path: /api/metrics
    authorization:
      # This file holds the value of BOXMAN_METRICS_TOKEN.
      credentials_file: boxman-token
    static_configs:
      # Each process has its own figures, so list them all, and not the proxy.
      - targets: ["127.0.0.1:3000"]
