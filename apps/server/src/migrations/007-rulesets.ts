// Null is right for every earlier match, since none of them had a pack or a house rule.
export const rulesets = ['alter table matches add column changes jsonb'];
