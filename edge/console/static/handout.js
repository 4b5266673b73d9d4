import { $ } from "./page.js";

$("#print").onclick = () => print();
