/** The glossary entry that explains a statistic, by the statistic's name. */
export const STAT_TERM_IDS: Record<string, string> = {
  mean: "mean",
  median: "median",
  mode: "mode",
  peak: "mode",
  sd: "standard deviation",
  interval: "credible interval",
  hdi: "highest density interval",
  quantile: "quantile",
  bayes_factor: "bayes factor",
  rope: "region of practical equivalence",
  tail_curve: "monte carlo error",
  tail_grid: "grid approximation",
};
