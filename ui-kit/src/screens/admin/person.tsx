import type { ReactNode } from 'react';
import { displayName } from '@hisn/domain';
import { Ltr } from '../../components/text/ltr.tsx';
import { Text } from '../../components/text/text.tsx';
import { UserText } from '../../components/text/user-text.tsx';

interface PersonProps {
  person: { readonly fullName: string; readonly username?: string; readonly email: string };
  href?: string;
}

/** A name over an address, for a table's first column. */
export function Person({ person: { fullName, email, username = '' }, href }: PersonProps): ReactNode {
  const name = <UserText>{displayName({ fullName, username })}</UserText>;
  return (
    <div>
      {href ? <a href={href}>{name}</a> : name}
      <Text size="sm" tone="faint" style={{ overflowWrap: 'anywhere' }}>
        <Ltr>{email}</Ltr>
      </Text>
    </div>
  );
}
