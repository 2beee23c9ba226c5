import type { StoryObj } from '@storybook/react-vite';
import type { ComponentType, ReactNode } from 'react';
import { useLanguage } from '../i18n/use-language.ts';

/** Picks sample text by the toolbar's language. */
export type Say = <Value = string>(en: Value, ar: Value) => Value;

function useSay(): Say {
  const { language } = useLanguage();
  return (en, ar) => (language === 'ar' ? ar : en);
}

/** A story of anything, with sample text in the toolbar's language. `draw` may use hooks. */
export function example(draw: (say: Say) => ReactNode): StoryObj {
  function Example(): ReactNode {
    return draw(useSay());
  }
  return { render: () => <Example /> };
}

type Changes<Model> = Partial<Model> | ((say: Say, model: Model) => Partial<Model>);

/** Takes a screen and its ready model, and gives a maker of stories, each of which changes part of that model. */
export function screenStories<Model>(
  Screen: ComponentType<{ model: Model }>,
  sample: (say: Say) => NoInfer<Model>,
): (changes?: Changes<Model>) => StoryObj {
  return (changes = {}) =>
    example((say) => {
      const model = sample(say);
      return <Screen model={{ ...model, ...(typeof changes === 'function' ? changes(say, model) : changes) }} />;
    });
}
