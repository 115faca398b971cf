import { resolve } from 'node:path';
import { hexSchema } from '@ninelives/events';
import * as z from 'zod';
import { UserError } from './errors.ts';

function isDecodable(text: string): boolean {
  try {
    return decodeURIComponent(text) !== '';
  } catch {
    return false;
  }
}

const urlOf = (protocol: RegExp) => z.string().refine((text) => protocol.test(text) && URL.canParse(text));
const natsUrl = urlOf(/^(nats|tls):\/\/./).refine(isDecodable);
const listOf = (item: z.ZodType<string, string>) =>
  z
    .string()
    .transform((text) => text.split(',').map((entry) => entry.trim()))
    .pipe(z.array(item))
    .default([]);
const proxySchema = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]).refine((range) => !range.endsWith('/0'));
const originSchema = urlOf(/^https?:\/\/[^/*]+\/?$/i).transform((url) => new URL(url).origin);

/** Each variable's description is the cure that is shown when it is wrong. */
const VARIABLES = {
  PORT: z
    .string()
    .regex(/^\d+$/)
    .transform(Number)
    .refine((port) => port <= 65_535)
    .default(3000)
    .describe('a port number from 0 to 65535'),
  HOST: z.string().default('127.0.0.1'),
  NINELIVES_DATA: z.string().default('data'),
  DATABASE_URL: z
    .string()
    // A URL for a Unix socket may name a user and no host, which is no URL to the standard's parser.
    .refine((text) => /^postgres(ql)?:\/\//.test(text) && URL.canParse(text.replace('@/', '@socket/')))
    .optional()
    .describe('a URL like postgres://user:password@host:5432/database'),
  NATS_URL: z
    .string()
    .refine((list) => list.split(',').every((url) => natsUrl.safeParse(url).success))
    .optional()
    .describe('a URL like nats://user:password@host:4222 (with %25 for a %), or several with commas between'),
  NINELIVES_NATS_PREFIX: z
    .string()
    .regex(/^[\w-]+(\.[\w-]+)*$/)
    .default('ninelives')
    .describe('words of letters, digits, - and _ with dots between, like ninelives.staging'),
  NINELIVES_PUBLIC_URL: urlOf(/^https?:\/\/[^/\\?#@]+\/*$/)
    .optional()
    .describe('a URL with no path, like https://cards.example.org (the app needs a host name or a port of its own)'),
  NINELIVES_BACKUP_FOLDER: z.string().optional(),
  NINELIVES_BACKUP_HOURS: z.coerce
    .number()
    .positive()
    .max(8760)
    .default(24)
    .describe('the hours between backups, like 24 or 0.5'),
  NINELIVES_BACKUPS_KEPT: z.coerce.number().int().min(1).default(7).describe('how many backups to keep, like 7'),
  NINELIVES_ADMIN_TOKEN: z.string().optional(),
  NINELIVES_SIGNING_KEY: z
    .string()
    .toLowerCase()
    .pipe(hexSchema(32))
    .optional()
    .describe('64 hex digits, such as `openssl rand -hex 32` prints'),
  NINELIVES_RATE_LIMIT: z.enum(['on', 'off']).default('on').describe('"on" or "off"'),
  NINELIVES_TRUST_PROXY: listOf(proxySchema).describe('the addresses of your proxies, like 127.0.0.1,10.0.0.0/8'),
  NINELIVES_CORS_ORIGINS: listOf(z.union([z.literal('*'), originSchema])).describe(
    'origins like https://a.example.org,https://b.example.org, or * for all',
  ),
  NINELIVES_LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'])
    .default('info')
    .describe('debug, info, warn, error or silent'),
};

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Flags {
  port?: number;
  host?: string;
  lan?: boolean;
  data?: string;
}

export function readSettings(environment: Environment, flags: Flags = {}) {
  function read<Name extends keyof typeof VARIABLES>(name: Name) {
    const schema = VARIABLES[name];
    const parsed = schema.safeParse(environment[name] || undefined);
    // The value is left out of the message, because it may hold a password.
    if (!parsed.success) throw new UserError(`${name} is not valid. Set it to ${schema.description}, or unset it.`);
    return parsed.data as z.infer<(typeof VARIABLES)[Name]>;
  }

  const backupFolder = read('NINELIVES_BACKUP_FOLDER');
  return {
    port: flags.port ?? read('PORT'),
    host: flags.host ?? (flags.lan ? '0.0.0.0' : read('HOST')),
    lan: flags.lan ?? false,
    dataFolder: resolve(flags.data ?? read('NINELIVES_DATA')),
    databaseUrl: read('DATABASE_URL'),
    natsUrl: read('NATS_URL'),
    natsPrefix: read('NINELIVES_NATS_PREFIX'),
    publicUrl: read('NINELIVES_PUBLIC_URL')?.replace(/\/+$/, ''),
    backupFolder: backupFolder && resolve(backupFolder),
    backupHours: read('NINELIVES_BACKUP_HOURS'),
    backupsKept: read('NINELIVES_BACKUPS_KEPT'),
    adminToken: read('NINELIVES_ADMIN_TOKEN'),
    signingKey: read('NINELIVES_SIGNING_KEY'),
    rateLimits: read('NINELIVES_RATE_LIMIT') === 'on',
    trustedProxies: read('NINELIVES_TRUST_PROXY'),
    corsOrigins: read('NINELIVES_CORS_ORIGINS'),
    logLevel: read('NINELIVES_LOG_LEVEL'),
  };
}

export type Settings = ReturnType<typeof readSettings>;
