import type { Routes } from '../http/routes.ts';

export const disputeRoutes: Routes = async () => {};
