// Mounts the app on the page.

import "./ui/tokens.css";
import "./ui/controls.css";
import "./ui/layers.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./pages/App";
import { Safeguard } from "./pages/messages";

const root = document.getElementById("root");
if (root === null) throw new Error("The page has no element with the id root");

createRoot(root).render(
  <StrictMode>
    <Safeguard>
      <App />
    </Safeguard>
  </StrictMode>,
);
