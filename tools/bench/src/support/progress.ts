export function progress(line: string): void {
  process.stderr.write(`${process.uptime().toFixed(0).padStart(4)}s ${line}\n`);
}
