import '../../app/without-eval.ts';
import { checkLog } from '@ninelives/client';
import { expose } from 'comlink';

expose(checkLog);
