export interface Options {
  rounds: number;
  minutes: number;
  systems: string[];
}
