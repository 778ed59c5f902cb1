// Readings, as they are printed.
import { median, quantile } from './measure.mjs';

export const beside = (value, base, unit, digits = 0) =>
  `${value.toFixed(digits)} ${unit} (${(value / base).toFixed(2)} × ${base.toFixed(digits)})`;
export const spread = (waits) =>
  `median ${median(waits).toFixed(0)} ms, mean ${(waits.reduce((a, b) => a + b) / waits.length).toFixed(1)} ms, 99th percentile ${quantile(waits, 0.99).toFixed(0)} ms`;
