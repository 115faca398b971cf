import { config } from 'zod';

// Zod probes for eval when the first schema is built, and the content policy reports the attempt.
config({ jitless: true });
