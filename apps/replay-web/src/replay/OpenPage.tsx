import { Page } from '../ui/index.ts';

export default function OpenPage() {
  return <Page title="Open a log">{null}</Page>;
}
