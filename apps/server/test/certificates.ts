import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A private authority, and a server's certificate from it for `names`, such as `IP:127.0.0.1`. Returns their paths. */
export function makeCertificates(names) {
  const folder = mkdtempSync(join(tmpdir(), 'ninelives-tls-'));
  chmodSync(folder, 0o755);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const request = (...flags) =>
    execFileSync(
      'openssl',
      ['req', '-x509', '-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', ...flags],
      {
        cwd: folder,
        stdio: 'ignore',
      },
    );
  request('-subj', '/CN=Test authority', '-keyout', 'ca.key', '-out', 'ca.pem');
  request(
    ...['-subj', '/CN=server', '-keyout', 'server.key', '-out', 'server.pem', '-CA', 'ca.pem', '-CAkey', 'ca.key'],
    ...['-addext', `subjectAltName=${names}`, '-addext', 'basicConstraints=CA:FALSE'],
  );
  return {
    authority: join(folder, 'ca.pem'),
    certificate: join(folder, 'server.pem'),
    key: join(folder, 'server.key'),
  };
}
