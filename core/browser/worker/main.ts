// The worker's entry point: it runs the engine and every plugin.
import { Engine } from './engine.ts';
import { serve } from './serve.ts';

serve(Engine);
