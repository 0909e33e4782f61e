/** A signal that nothing listens for ends the process without its `exit` event, which is what ends workers and filters. */
export function exitOnSignals(signals: NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP"]): void {
  for (const signal of signals) {
    process.once(signal, () => {
      // A shell stops its script or loop only if the command died of the signal. This listener runs last.
      process.once("exit", () => process.kill(process.pid, signal));
      process.exit(1);
    });
  }
}
