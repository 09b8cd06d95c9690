import {parentPort, workerData} from "node:worker_threads";
import type {Shape} from "./graph_types";
import {layOut} from "./layout";

parentPort?.postMessage(layOut(workerData as Shape));
