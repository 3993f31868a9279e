import { one } from "../elements.js";

one("#print").onclick = () => print();
