import { client } from '../api/client.ts';
import { useQuery } from '../api/useQuery.ts';
import { useAttention } from '../attention/AttentionProvider.tsx';
import { addressFor } from '../sharing/address.ts';
import { TextArea } from '../ui/index.ts';
import { useEmbedText } from './messages.ts';

const loadSite = () => client.site().catch(() => ({ url: null }));

/** The HTML that shows a replay in another site. `link` is the address of a moment in this one. */
export function EmbedCode({ link }: { link: string }) {
  const t = useEmbedText();
  const site = useQuery(loadSite).data;
  const isClosed = useAttention()?.server?.inviteOnly;
  if (!site || isClosed) return null;
  const { url } = addressFor(link.replace('/matches/', '/embed/'), site.url, location.origin);
  const code = `<iframe src="${url.replaceAll('&', '&amp;')}" title="Nine Lives" width="720" height="560" style="border:0;max-width:100%"></iframe>`;
  return (
    <TextArea label={t('code')} readOnly dir="ltr" rows={3} value={code} onFocus={({ target }) => target.select()} />
  );
}
