import { MAX_SEATS, MIN_SEATS } from '@ninelives/events';
import { Segmented } from '../ui/index.ts';
import { useLobbyText } from './messages.ts';

const SIZES = Array.from({ length: MAX_SEATS - MIN_SEATS + 1 }, (_, index) => MIN_SEATS + index);

export function TableSize(props: { value: number; onChange(seats: number): void; hint?: string }) {
  const t = useLobbyText();
  return (
    <Segmented label={t('seats')} options={SIZES.map((value) => ({ value, label: t.number(value) }))} {...props} />
  );
}
