import { Page } from '../ui/index.ts';

export default function DisputesPage() {
  return <Page title="Disputes">{null}</Page>;
}
