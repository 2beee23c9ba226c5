import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { THEMES } from '@hisn/domain';
import { Button } from '../components/button/button.tsx';
import { Card } from '../components/card/card.tsx';
import { Grid } from '../components/layout/grid.tsx';
import { ProgressBar } from '../components/progress/progress-bar.tsx';
import { Code } from '../components/text/code.tsx';
import { type Say, example } from '../stories/screen-stories.tsx';
import sheet from './tokens.css?raw';

export default { title: 'Foundations/Tokens' } satisfies Meta;

/** Read from the style sheet itself, so that this page cannot fall behind it. */
function tokens(prefix: string, sample: (value: string, say: Say) => ReactNode): StoryObj {
  const names = [...new Set(sheet.match(new RegExp(`--${prefix}-[\\w-]+(?=:)`, 'g')))];
  return example((say) => (
    <Grid min={16}>
      {names.map((name) => (
        <Card key={name} padding="sm">
          {sample(`var(${name})`, say)}
          <Code>{name}</Code>
        </Card>
      ))}
    </Grid>
  ));
}

export const Colour = tokens('color', (background) => <div style={{ background, blockSize: 56, borderRadius: 8 }} />);
export const TypeScale = tokens('text', (fontSize, say) => <p style={{ fontSize }}>{say('Fort', 'حصن')}</p>);
export const Fonts = tokens('font', (fontFamily, say) => (
  <p style={{ fontFamily }}>{say('Hold the fort 0123', 'احمِ الحصن 0123')}</p>
));
export const Spacing = tokens('space', (inlineSize) => (
  <div style={{ inlineSize, blockSize: 16, background: 'var(--color-accent)' }} />
));
export const Corners = tokens('radius', (borderRadius) => (
  <div style={{ borderRadius, inlineSize: 64, blockSize: 64, background: 'var(--color-hover)' }} />
));
export const Shadows = tokens('shadow', (boxShadow) => (
  <div style={{ boxShadow, blockSize: 56, background: 'var(--color-raised)' }} />
));
export const Accents = example(() => (
  <Grid>
    {THEMES.map((accent) => (
      <Card key={accent} variant="featured" data-accent={accent}>
        <ProgressBar label={accent} value={60} />
        <Button>{accent}</Button>
      </Card>
    ))}
  </Grid>
));
