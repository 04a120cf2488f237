// Numbers and codes, as a player reads them.

export const number = (value) => String(value).replace("-", "−");

export const signed = (value) => (value > 0 ? `+${value}` : number(value));

export const mean = (value) => value.toFixed(1);

/** Only what is certain reads 100%, and only what is impossible reads 0%. */
export function percent(probability) {
  if (probability === 0 || probability === 1) return `${probability * 100}%`;
  if (probability < 0.0005) return "<0.1%";
  if (probability >= 0.9995) return ">99.9%";
  return `${(probability * 100).toFixed(1)}%`;
}

export const words = (code) => code.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());

export const count = (amount, noun) => `${amount} ${noun}${amount === 1 ? "" : "s"}`;
