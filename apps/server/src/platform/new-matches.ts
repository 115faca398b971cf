import { ApiError } from './api-error.ts';
import type { Platform } from './platform.ts';
import { hasSpaceForMatch } from './storage/disk-space.ts';

export type Obstacle = 'disk-full' | 'matches-stopped';
export type ObstacleNeeds = Pick<Platform, 'settings' | 'switches'>;

/** Why no match may be opened or dealt now, if there is a reason. Every way to a new match asks here. */
export function obstacleToMatches({ settings, switches }: ObstacleNeeds): Obstacle | null {
  if (switches.status.matchesStopped) return 'matches-stopped';
  return hasSpaceForMatch(settings) ? null : 'disk-full';
}

export function refusalOfMatches(node: ObstacleNeeds): ApiError | null {
  const obstacle = obstacleToMatches(node);
  return obstacle && new ApiError(obstacle);
}

export function requireNewMatches(node: ObstacleNeeds): void {
  const refused = refusalOfMatches(node);
  if (refused) throw refused;
}
