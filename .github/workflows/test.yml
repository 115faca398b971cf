name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # The runner has Docker and no DATABASE_URL, so the suite gets Postgres and NATS from testcontainers.
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: ["20.19", "24"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - name: Install the programs that the fault test starts and kills
        run: sudo apt-get update && sudo apt-get install -y postgresql pgbouncer nats-server nginx
      - run: npm ci --ignore-scripts
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test

  compose:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - run: docker compose up --build --wait
      - run: curl --fail http://127.0.0.1:3000/api/examples
      - run: docker compose exec -T node1 ninelives audit
      - if: failure()
        run: docker compose logs
