import type { Routes } from '../http/routes.ts';

export const referenceRoutes: Routes = async () => {};
