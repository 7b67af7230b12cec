import { useEffect, useState } from 'preact/hooks';
import type { Pixels } from '../../../../core/engine/art/pixels.ts';
import type { GenerateRequest } from '../../../../core/engine/runtime.ts';
import { planOf } from '../plan.ts';
import type { Studio } from '../studio.ts';
import { type Figures, figuresOf } from './figures.ts';

export const SHEET_SIZE = 12;
const THUMBNAIL_SIDE = 160;

/** All that is kept of a level on the sheet. A seed that fails has only its problem. */
interface Sample {
  readonly plan?: Pixels;
  readonly figures?: Figures;
  readonly problem?: string;
}

export const seedsFrom = (first: number): string[] =>
  Array.from({ length: SHEET_SIZE }, (_, index) => String(first + index));

/** Generates a seed at a time, so that a slow generator holds nothing else up and can be left half done. */
export function useSheet(studio: Studio, request: GenerateRequest, first: number): readonly Sample[] {
  const [samples, setSamples] = useState<readonly Sample[]>([]);
  useEffect(() => {
    let isCurrent = true;
    const fill = async (): Promise<void> => {
      const done: Sample[] = [];
      for (const seed of seedsFrom(first)) {
        const { value, problem } = await studio.ask('generate', { ...request, seed }, false);
        if (!isCurrent) return;
        done.push(
          value ? { plan: planOf(value.level, THUMBNAIL_SIDE), figures: figuresOf(value) } : { problem },
        );
        setSamples([...done]);
      }
    };
    fill();
    return () => {
      isCurrent = false;
    };
  }, [JSON.stringify(request), first, studio.version]);
  return samples;
}
