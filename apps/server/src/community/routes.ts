import type { Routes } from '../http/routes.ts';

export const communityRoutes: Routes = async () => {};
