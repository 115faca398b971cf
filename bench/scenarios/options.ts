export interface Options {
  rounds: number;
  minutes: number;
  sockets: number;
  systems?: string[];
}
