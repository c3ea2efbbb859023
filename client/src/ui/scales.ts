/** How values are spread along a bar. A share runs from 0 at one end to 1 at the other. */

export interface Scale {
  shareOf(value: number): number;
  valueAt(share: number): number;
}

export const evenly = (least: number, most: number): Scale => ({
  shareOf: (value) => (value - least) / (most - least),
  valueAt: (share) => least + share * (most - least),
});

/** Equal steps along the bar multiply the value by equal amounts. */
export const byRatio = (least: number, most: number): Scale => ({
  shareOf: (value) => Math.log(value / least) / Math.log(most / least),
  valueAt: (share) => least * (most / least) ** share,
});
