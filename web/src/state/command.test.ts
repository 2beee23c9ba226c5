import { expect, it } from 'vitest';
import { Command } from './command.ts';

function slowCommand() {
  const replies = [];
  return { replies, command: new Command(() => new Promise((resolve) => replies.push(resolve))) };
}

it('sends one request for a double press', async () => {
  const { replies, command } = slowCommand();
  const [first, second] = [command.run(), command.run()];
  expect(replies).toHaveLength(1);
  replies[0]('done');
  expect([await first, await second, command.action.result]).toEqual([true, false, 'done']);
});

it('keeps a reply from before a reset off the screen', async () => {
  const { replies, command } = slowCommand();
  const abandoned = command.run();
  command.reset();
  const current = command.run();
  replies[0]('old');
  await abandoned;
  expect(command.action).toMatchObject({ pending: true, result: undefined });
  replies[1]('new');
  await current;
  expect(command.action).toMatchObject({ pending: false, result: 'new' });
});
