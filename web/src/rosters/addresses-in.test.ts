import { expect, it } from 'vitest';
import { addressesIn } from './addresses-in.ts';

it('leaves out the names that a mail program puts before addresses', () => {
  expect(addressesIn('"Said, Sara" <sara@example.om>; Omar <omar@example.om>')).toEqual([
    'sara@example.om',
    'omar@example.om',
  ]);
});

it('keeps a mistyped address on another line, so that it is refused and not passed over', () => {
  expect(addressesIn('Sara <sara@example.om>\r\nomar.example.om')).toEqual(['sara@example.om', 'omar.example.om']);
});
