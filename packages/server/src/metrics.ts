import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

/** The collectors of Node's own figures cannot be stopped, so they are made once and hold on to no server. */
const OF_NODE = new Registry();
collectDefaultMetrics({ register: OF_NODE, eventLoopMonitoringPrecision: 100 });

/** The figures about this process that `/api/metrics` shows. */
export class Metrics {
  readonly registry = Registry.merge([OF_NODE]);
  readonly entries = this.counter("boxman_actions_total", "Actions written to the log.");
  readonly clashes = this.counter(
    "boxman_clashes_total",
    "Actions played again because another process stored its own first.",
  );
  readonly announcements = this.counter(
    "boxman_announcements_total",
    "Messages that told another process of an action at a table that it holds.",
  );
  readonly faults = this.counter("boxman_product_faults_total", "Products that faulted and were benched.");
  readonly slowClients = this.counter("boxman_slow_clients_total", "Sockets cut off for not reading.");
  readonly mails = this.counter("boxman_mails_total", "Letters that the mail server took.");
  readonly mailFailures = this.counter("boxman_mail_failures_total", "Attempts to send mail that failed.");
  readonly refusals = new Counter({
    name: "boxman_refusals_total",
    help: "Requests refused or failed, by status.",
    labelNames: ["status"],
    registers: [this.registry],
  });
  readonly commitSeconds = new Histogram({
    name: "boxman_commit_seconds",
    help: "How long a shared commit of the log takes.",
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1],
    registers: [this.registry],
  });

  gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name,
      help,
      registers: [this.registry],
      collect() {
        this.set(read());
      },
    });
  }

  private counter(name: string, help: string): Counter {
    return new Counter({ name, help, registers: [this.registry] });
  }
}
