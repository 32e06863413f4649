groups:
  - name: boxman
    rules:
      - alert: BoxmanDown
        expr: up{job="boxman"} == 0 or absent(up{job="boxman"})
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: A process does not answer, or Prometheus has the wrong metrics token.

      - alert: BoxmanFailingRequests
        expr: sum by (instance) (rate(boxman_refusals_total{job="boxman", status=~"5.."}[5m])) > 0.1
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: Requests are failing. Check the database and its disk, and then the process's log.

      - alert: BoxmanRestarting
        expr: changes(process_start_time_seconds{job="boxman"}[30m]) > 2
        labels: { severity: critical }
        annotations:
          summary: A process keeps starting again. Its log says why it stops.

      - alert: BoxmanSlowCommits
        expr: histogram_quantile(0.99, rate(boxman_commit_seconds_bucket{job="boxman"}[5m])) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The database is slow to store moves, and players wait for it.

      # The lag is sampled every 0.1 s and includes that, so an idle process shows about 0.1.
      - alert: BoxmanOverloaded
        expr: nodejs_eventloop_lag_p99_seconds{job="boxman"} > 0.3
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: A process cannot keep up. Give it a core of its own, or add processes.

      - alert: BoxmanMemoryHigh
        expr: process_resident_memory_bytes{job="boxman"} > 2e9
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: A process holds more than 2 GB.

      - alert: BoxmanRunningOutOfFiles
        expr: process_open_fds{job="boxman"} / process_max_fds{job="boxman"} > 0.8
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: A process will soon refuse sockets. Raise LimitNOFILE, or add processes.

      - alert: BoxmanProductFaults
        expr: sum(increase(boxman_product_faults_total{job="boxman"}[15m])) > 5
        labels: { severity: warning }
        annotations:
          summary: Products are faulting at tables. See Faults in the console.

      - alert: BoxmanMailFailing
        expr: >-
          sum(increase(boxman_mail_failures_total{job="boxman"}[30m])) > 2
          unless sum(increase(boxman_mails_total{job="boxman"}[30m])) > 0
        labels: { severity: warning }
        annotations:
          summary: No mail is getting out, so nobody can sign up or reset a password.
