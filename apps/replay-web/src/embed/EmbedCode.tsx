import { useAttention } from '../attention/AttentionProvider.tsx';
import { useSharedAddress } from '../sharing/useSharedAddress.ts';
import { TextArea } from '../ui/index.ts';
import { useEmbedText } from './messages.ts';

/** The HTML that shows a replay in another site. `link` is the address of a moment in this one. */
export function EmbedCode({ link }: { link: string }) {
  const t = useEmbedText();
  const url = useSharedAddress(link.replace('/matches/', '/embed/'))?.url;
  const isClosed = useAttention()?.server?.inviteOnly;
  if (!url || isClosed) return null;
  const code = `<iframe src="${url.replaceAll('&', '&amp;')}" title="Nine Lives" width="720" height="560" style="border:0;max-width:100%"></iframe>`;
  return (
    <TextArea label={t('code')} readOnly dir="ltr" rows={3} value={code} onFocus={({ target }) => target.select()} />
  );
}
