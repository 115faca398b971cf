import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const server = process.env.NINELIVES_DEV_SERVER ?? 'http://127.0.0.1:3000';

export default defineConfig({
  plugins: [react()],
  // The content policy allows files from this origin only, so nothing may become a data: URL.
  build: { assetsInlineLimit: 0 },
  server: { proxy: { '/api': { target: server, ws: true } } },
});
