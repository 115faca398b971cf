// Pages are driven as a person finds their way: by role and visible name.

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const heading = (scope, name) => scope.getByRole('heading', { name, exact: true });
export const region = (scope, name) => scope.getByRole('region', { name, exact: true });

/** The first card of the player's own hand. */
export const hand = (page) => page.getByLabel('Your hand', { exact: true }).getByRole('button').first();

export const matchIdOf = (page) => new URL(page.url()).pathname.split('/').at(-1);

export const storedAccount = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('ninelives.account')));
