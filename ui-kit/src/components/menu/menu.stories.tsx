import type { Meta, StoryObj } from '@storybook/react-vite';
import { BellIcon, PencilIcon, Trash2Icon } from 'lucide-react';
import { expect, screen } from 'storybook/test';
import { example } from '../../stories/screen-stories.tsx';
import { IconButton } from '../button/icon-button.tsx';
import { Popover } from '../popover/popover.tsx';
import { Menu } from './menu.tsx';

export default { title: 'Components/Menu and popover' } satisfies Meta;

const opens =
  (role: string): StoryObj['play'] =>
  async ({ userEvent }) => {
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expect(await screen.findByRole(role)).toBeInTheDocument();
  };

export const OpenMenu: StoryObj = {
  ...example((say) => (
    <Menu
      label={say('More', 'المزيد')}
      items={[
        { label: say('Edit', 'تعديل'), icon: PencilIcon, href: '#' },
        { label: say('Delete', 'حذف'), icon: Trash2Icon, danger: true },
      ]}
    />
  )),
  play: opens('menu'),
};
export const OpenPopover: StoryObj = {
  ...example((say) => (
    <Popover
      label={say('Notifications', 'الإشعارات')}
      trigger={<IconButton icon={BellIcon} label={say('Notifications', 'الإشعارات')} />}
    >
      {say('Nothing new.', 'لا جديد.')}
    </Popover>
  )),
  play: opens('dialog'),
};
