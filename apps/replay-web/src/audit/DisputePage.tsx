import { Page } from '../ui/index.ts';

export default function DisputePage() {
  return <Page title="Dispute">{null}</Page>;
}
