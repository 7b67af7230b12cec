// The entry point of the workshop's worker: the game's own, with tools.
import { serve } from '../../../core/browser/worker/serve.ts';
import { WorkshopEngine } from './engine.ts';

serve(WorkshopEngine);
