import { useState } from 'react';
import type { PaginationProps } from './pagination.tsx';

/** One page of rows that are all at hand. If the rows shrink to before that page, it is the first again. */
export function usePaged<Row>(all: readonly Row[], limit = 25): { rows: Row[]; paging: PaginationProps } {
  const [asked, onChange] = useState(0);
  const offset = asked < all.length ? asked : 0;
  return { rows: all.slice(offset, offset + limit), paging: { total: all.length, limit, offset, onChange } };
}
