# The cards that `gpu` can name. A catalogue of your own has the same form.
#   Required: memory (a card's GB are GiB), bandwidth, fp16_tflops (dense), power, link, source
#   Optional: name, aliases, architecture, host (desktop, server or unified), usable, hbm, bridge (one way),
#             fp16_acc16_tflops, fp8_tflops, fp4_tflops, note
# A source written OWNER/NAME is a GitHub repository. `bridge` is half of NVIDIA's two-way figure for NVLink.
gpus:
  rtx3060-12:
    name: GeForce RTX 3060 12GB
    architecture: ampere
    host: desktop
    memory: 12 GiB
    bandwidth: 360 GB/s
    fp16_tflops: 25.5
    fp16_acc16_tflops: 51
    power: 170 W
    link: pcie4-x16
    source: voidful/gpu-info-api
    note: "derived from other figures: fp16_tflops, fp16_acc16_tflops"
  rtx3070:
    name: GeForce RTX 3070
    architecture: ampere
    host: desktop
    memory: 8 GiB
    usable: 8192 MiB
    bandwidth: 448 GB/s
    fp16_tflops: 40.7
    fp16_acc16_tflops: 81.5
    power: 220 W
    link: pcie4-x16
    source: voidful/gpu-info-api
    note: "derived from other figures: fp16_tflops, fp16_acc16_tflops"
  rtx3070ti:
    name: GeForce RTX 3070 Ti
    architecture: ampere
    host: desktop
    memory: 8 GiB
    bandwidth: 608 GB/s
    fp16_tflops: 43.5
    fp16_acc16_tflops: 87
    power: 290 W
    link: pcie4-x16
    source: none was checked
    note: "in no source that was checked: every figure"
  rtx3080-10:
    name: GeForce RTX 3080 10GB
    architecture: ampere
    host: desktop
    memory: 10 GiB
    usable: 10240 MiB
    bandwidth: 760 GB/s
    fp16_tflops: 59.5
    fp16_acc16_tflops: 119.1
    power: 320 W
    link: pcie4-x16
    source: voidful/gpu-info-api
    note: "derived from other figures: fp16_tflops, fp16_acc16_tflops"
  rtx3080ti:
    name: GeForce RTX 3080 Ti
    architecture: ampere
    host: desktop
    memory: 12 GiB
    usable: 12288 MiB
    bandwidth: 912 GB/s
    fp16_tflops: 68.2
    fp16_acc16_tflops: 136.4
    power: 350 W
    link: pcie4-x16
    source: voidful/gpu-info-api
    note: "derived from other figures: fp16_tflops, fp16_acc16_tflops"
  rtx3090:
    name: GeForce RTX 3090
    architecture: ampere
    host: desktop
    memory: 24 GiB
    usable: 24576 MiB
    bandwidth: 935.8 GB/s
    fp16_tflops: 71
    fp16_acc16_tflops: 142.7
    power: 350 W
    link: pcie4-x16
    bridge: 56 GB/s
    source: voidful/gpu-info-api
    note: "derived from other figures: fp16_acc16_tflops"
  rtx3090ti:
    name: GeForce RTX 3090 Ti
    architecture: ampere
    host: desktop
    memory: 24 GiB
    bandwidth: 1008.3 GB/s
    fp16_tflops: 80.2
    fp16_acc16_tflops: 160.5
    power: 450 W
    link: pcie4-x16
    source: voidful/gpu-info-api
    note: "derived from other figures: fp16_tflops, fp16_acc16_tflops"
  rtx4060ti-16:
    name: GeForce RTX 4060 Ti 16GB
    architecture: ada
    host: desktop
    memory: 16 GiB
    bandwidth: 288 GB/s
    fp16_tflops: 44
    fp16_acc16_tflops: 88
    fp8_tflops: 88
    power: 165 W
    link: pcie4-x8
    source: voidful/gpu-info-api, huggingface/huggingface.js
    note: "derived from other figures: fp16_tflops, fp8_tflops"
  rtx4070ti:
    name: GeForce RTX 4070 Ti
    architecture: ada
    host: desktop
    memory: 12 GiB
    usable: 12282 MiB
    bandwidth: 504 GB/s
    fp16_tflops: 80
    fp16_acc16_tflops: 160
    fp8_tflops: 160
    power: 285 W
    link: pcie4-x16
    source: voidful/gpu-info-api
    note: "derived from other figures: fp16_tflops, fp8_tflops"
  rtx4070ti-super:
    name: GeForce RTX 4070 Ti Super
    architecture: ada
    host: desktop
    memory: 16 GiB
    bandwidth: 672 GB/s
    fp16_tflops: 88
    fp16_acc16_tflops: 176
    fp8_tflops: 176
    power: 285 W
    link: pcie4-x16
    source: voidful/gpu-info-api
    note: "derived from other figures: fp16_tflops, fp8_tflops"
  rtx4080:
    name: GeForce RTX 4080
    architecture: ada
    host: desktop
    memory: 16 GiB
    bandwidth: 717 GB/s
    fp16_tflops: 97.5
    fp16_acc16_tflops: 195
    fp8_tflops: 195
    power: 320 W
    link: pcie4-x16
    source: voidful/gpu-info-api
    note: "derived from other figures: fp16_tflops, fp8_tflops"
  rtx4090:
    name: GeForce RTX 4090
    architecture: ada
    host: desktop
    memory: 24 GiB
    usable: 24564 MiB
    bandwidth: 1008 GB/s
    fp16_tflops: 165.2
    fp16_acc16_tflops: 330.3
    fp8_tflops: 330.3
    power: 450 W
    link: pcie4-x16
    source: voidful/gpu-info-api
  rtx5060:
    name: GeForce RTX 5060
    architecture: blackwell
    host: desktop
    memory: 8 GiB
    bandwidth: 448 GB/s
    fp16_tflops: 38.5
    fp16_acc16_tflops: 77
    fp8_tflops: 77
    fp4_tflops: 307
    power: 145 W
    link: pcie5-x8
    source: voidful/gpu-info-api
    note: "derived from other figures: fp16_tflops, fp8_tflops"
  rtx5060ti-16:
    name: GeForce RTX 5060 Ti 16GB
    architecture: blackwell
    host: desktop
    memory: 16 GiB
    bandwidth: 448 GB/s
    fp16_tflops: 47.5
    fp16_acc16_tflops: 95
    fp8_tflops: 95
    fp4_tflops: 380
    power: 180 W
    link: pcie5-x8
    source: voidful/gpu-info-api
    note: "derived from other figures: fp16_tflops, fp8_tflops"
  rtx5070:
    name: GeForce RTX 5070
    architecture: blackwell
    host: desktop
    memory: 12 GiB
    bandwidth: 672 GB/s
    fp16_tflops: 61.5
    fp16_acc16_tflops: 123
    fp8_tflops: 123
    fp4_tflops: 494
    power: 250 W
    link: pcie5-x16
    source: voidful/gpu-info-api
    note: "derived from other figures: fp16_tflops, fp8_tflops"
  rtx5070ti:
    name: GeForce RTX 5070 Ti
    architecture: blackwell
    host: desktop
    memory: 16 GiB
    bandwidth: 896 GB/s
    fp16_tflops: 88
    fp16_acc16_tflops: 176
    fp8_tflops: 176
    fp4_tflops: 703
    power: 300 W
    link: pcie5-x16
    source: voidful/gpu-info-api
    note: "derived from other figures: fp16_tflops, fp8_tflops"
  rtx5080:
    name: GeForce RTX 5080
    architecture: blackwell
    host: desktop
    memory: 16 GiB
    bandwidth: 960 GB/s
    fp16_tflops: 112.5
    fp16_acc16_tflops: 225
    fp8_tflops: 225
    fp4_tflops: 900
    power: 360 W
    link: pcie5-x16
    source: voidful/gpu-info-api
    note: "derived from other figures: fp16_tflops, fp8_tflops"
  rtx5090:
    name: GeForce RTX 5090
    architecture: blackwell
    host: desktop
    memory: 32 GiB
    usable: 32607 MiB
    bandwidth: 1792 GB/s
    fp16_tflops: 209.5
    fp16_acc16_tflops: 419
    fp8_tflops: 419
    fp4_tflops: 1676
    power: 575 W
    link: pcie5-x16
    source: voidful/gpu-info-api
    note: "derived from other figures: fp16_tflops, fp8_tflops"
  a4000:
    name: RTX A4000
    architecture: ampere
    host: desktop
    memory: 16 GiB
    bandwidth: 448 GB/s
    fp16_tflops: 76.7
    power: 140 W
    link: pcie4-x16
    source: voidful/gpu-info-api
    note: "derived from other figures: fp16_tflops, fp16_acc16_tflops"
  a5000:
    name: RTX A5000
    architecture: ampere
    host: desktop
    memory: 24 GiB
    bandwidth: 768 GB/s
    fp16_tflops: 111.1
    power: 230 W
    link: pcie4-x16
    bridge: 56 GB/s
    source: voidful/gpu-info-api
    note: "derived from other figures: fp16_tflops, fp16_acc16_tflops"
  a6000:
    name: RTX A6000
    architecture: ampere
    host: desktop
    memory: 48 GiB
    usable: 49140 MiB
    bandwidth: 768 GB/s
    fp16_tflops: 154.8
    power: 300 W
    link: pcie4-x16
    bridge: 56 GB/s
    source: voidful/gpu-info-api
    note: "derived from other figures: fp16_tflops, fp16_acc16_tflops"
  rtx4000ada:
    name: RTX 4000 Ada
    architecture: ada
    host: desktop
    memory: 20 GiB
    usable: 20475 MiB
    bandwidth: 360 GB/s
    fp16_tflops: 106.9
    fp8_tflops: 213.8
    power: 130 W
    link: pcie4-x16
    source: voidful/gpu-info-api
    note: "derived from other figures: fp16_tflops, fp16_acc16_tflops, fp8_tflops"
  rtx5000ada:
    name: RTX 5000 Ada
    architecture: ada
    host: desktop
    memory: 32 GiB
    usable: 32760 MiB
    bandwidth: 576 GB/s
    fp16_tflops: 261
    fp8_tflops: 522
    power: 250 W
    link: pcie4-x16
    source: voidful/gpu-info-api
    note: "derived from other figures: fp16_tflops, fp16_acc16_tflops, fp8_tflops"
  rtx6000ada:
    name: RTX 6000 Ada
    architecture: ada
    host: desktop
    memory: 48 GiB
    usable: 49140 MiB
    bandwidth: 960 GB/s
    fp16_tflops: 364.2
    fp8_tflops: 728.5
    power: 300 W
    link: pcie4-x16
    source: voidful/gpu-info-api
    note: "derived from other figures: fp16_tflops, fp16_acc16_tflops, fp8_tflops"
  rtxpro4000:
    name: RTX PRO 4000 Blackwell
    architecture: blackwell
    host: desktop
    memory: 24 GiB
    bandwidth: 672 GB/s
    fp16_tflops: 147.3
    fp8_tflops: 294.6
    fp4_tflops: 589.3
    power: 140 W
    link: pcie5-x16
    source: voidful/gpu-info-api, huggingface/huggingface.js
    note: "derived from other figures: fp16_tflops, fp8_tflops, fp4_tflops"
  rtxpro4500:
    name: RTX PRO 4500 Blackwell
    architecture: blackwell
    host: desktop
    memory: 32 GiB
    bandwidth: 896 GB/s
    fp16_tflops: 202.1
    fp8_tflops: 404.2
    fp4_tflops: 808.5
    power: 200 W
    link: pcie5-x16
    source: voidful/gpu-info-api, huggingface/huggingface.js
    note: "derived from other figures: fp16_tflops, fp8_tflops, fp4_tflops"
  rtxpro5000:
    name: RTX PRO 5000 Blackwell 48GB
    architecture: blackwell
    host: desktop
    memory: 48 GiB
    bandwidth: 1344 GB/s
    fp16_tflops: 267.8
    fp8_tflops: 535.5
    fp4_tflops: 1071
    power: 300 W
    link: pcie5-x16
    source: voidful/gpu-info-api, huggingface/huggingface.js
    note: "derived from other figures: fp16_tflops, fp8_tflops, fp4_tflops"
  rtxpro5000-72:
    name: RTX PRO 5000 Blackwell 72GB
    architecture: blackwell
    host: desktop
    memory: 72 GiB
    bandwidth: 1344 GB/s
    fp16_tflops: 267.8
    fp8_tflops: 535.5
    fp4_tflops: 1071
    power: 300 W
    link: pcie5-x16
    source: voidful/gpu-info-api, huggingface/huggingface.js, technical.city
    note: "derived from other figures: fp16_tflops, fp8_tflops, fp4_tflops"
  rtxpro6000:
    name: RTX PRO 6000 Blackwell Workstation
    architecture: blackwell
    host: desktop
    memory: 96 GiB
    usable: 97887 MiB
    bandwidth: 1792 GB/s
    fp16_tflops: 503.8
    fp8_tflops: 1010
    fp4_tflops: 2020
    power: 600 W
    link: pcie5-x16
    source: voidful/gpu-info-api
  rtxpro6000-maxq:
    name: RTX PRO 6000 Blackwell Max-Q
    architecture: blackwell
    host: desktop
    memory: 96 GiB
    bandwidth: 1792 GB/s
    fp16_tflops: 440.4
    fp8_tflops: 880.8
    fp4_tflops: 1761.6
    power: 300 W
    link: pcie5-x16
    source: voidful/gpu-info-api
    note: "derived from other figures: fp16_tflops, fp8_tflops, fp4_tflops"
  rtxpro6000-server:
    name: RTX PRO 6000 Blackwell Server
    architecture: blackwell
    host: server
    memory: 96 GiB
    bandwidth: 1597 GB/s
    fp16_tflops: 467.8
    fp8_tflops: 935.6
    fp4_tflops: 1871.2
    power: 600 W
    link: pcie5-x16
    source: ai-dynamo/aiconfigurator
    note: "in no source that was checked: bandwidth"
  t4:
    name: Tesla T4
    architecture: turing
    host: server
    memory: 16 GiB
    usable: 15360 MiB
    bandwidth: 320 GB/s
    fp16_tflops: 64.8
    power: 70 W
    link: pcie3-x16
    source: voidful/gpu-info-api
    note: "in no source that was checked: link; usable is assumed: error correction takes a sixteenth, as on the A40"
  v100-32-pcie:
    name: Tesla V100 32GB PCIe
    architecture: volta
    host: server
    memory: 32 GiB
    bandwidth: 900 GB/s
    hbm: true
    fp16_tflops: 112.2
    power: 250 W
    link: pcie3-x16
    source: voidful/gpu-info-api
    note: "in no source that was checked: architecture, link"
  a10:
    name: A10
    architecture: ampere
    host: server
    memory: 24 GiB
    usable: 23040 MiB
    bandwidth: 600 GB/s
    fp16_tflops: 125
    power: 150 W
    link: pcie4-x16
    source: voidful/gpu-info-api
    note: "in no source that was checked: link; usable is assumed: error correction takes a sixteenth, as on the A40"
  a40:
    name: A40
    architecture: ampere
    host: server
    memory: 48 GiB
    usable: 46068 MiB
    bandwidth: 695.8 GB/s
    fp16_tflops: 149.7
    power: 300 W
    link: pcie4-x16
    bridge: 56 GB/s
    source: voidful/gpu-info-api
    note: "in no source that was checked: link"
  l4:
    name: L4
    architecture: ada
    host: server
    memory: 24 GiB
    usable: 23040 MiB
    bandwidth: 300 GB/s
    fp16_tflops: 121
    fp8_tflops: 242
    power: 72 W
    link: pcie4-x16
    source: ai-dynamo/aiconfigurator, voidful/gpu-info-api
    note: "usable is assumed: error correction takes a sixteenth, as on the A40"
  l40s:
    name: L40S
    architecture: ada
    host: server
    memory: 48 GiB
    usable: 46068 MiB
    bandwidth: 864 GB/s
    fp16_tflops: 362.05
    fp8_tflops: 733
    power: 350 W
    link: pcie4-x16
    source: ai-dynamo/aiconfigurator
  a100-40-pcie:
    name: A100 40GB PCIe
    architecture: ampere
    host: server
    memory: 40 GiB
    bandwidth: 1555 GB/s
    hbm: true
    fp16_tflops: 312
    power: 250 W
    link: pcie4-x16
    bridge: 300 GB/s
    source: voidful/gpu-info-api
    note: "in no source that was checked: link"
  a100-40-sxm:
    name: A100 40GB SXM
    architecture: ampere
    host: server
    memory: 40 GiB
    bandwidth: 1555 GB/s
    hbm: true
    fp16_tflops: 312
    power: 400 W
    link: 300 GB/s
    source: voidful/gpu-info-api, ai-dynamo/aiconfigurator
    note: "derived from other figures: power, link"
  a100-80-pcie:
    name: A100 80GB PCIe
    architecture: ampere
    host: server
    memory: 80 GiB
    usable: 81920 MiB
    bandwidth: 1935 GB/s
    hbm: true
    fp16_tflops: 312
    power: 300 W
    link: pcie4-x16
    bridge: 300 GB/s
    source: ai-dynamo/aiconfigurator
  a100-80-sxm:
    name: A100 80GB SXM
    architecture: ampere
    host: server
    memory: 80 GiB
    usable: 81920 MiB
    bandwidth: 2039 GB/s
    hbm: true
    fp16_tflops: 312
    power: 400 W
    link: 300 GB/s
    source: ai-dynamo/aiconfigurator
  h100-pcie:
    name: H100 PCIe
    architecture: hopper
    host: server
    memory: 80 GiB
    usable: 81559 MiB
    bandwidth: 2000 GB/s
    hbm: true
    fp16_tflops: 756.5
    fp8_tflops: 1513
    power: 350 W
    link: pcie5-x16
    bridge: 300 GB/s
    source: ai-dynamo/aiconfigurator
  h100-sxm:
    name: H100 SXM
    architecture: hopper
    host: server
    memory: 80 GiB
    bandwidth: 3350 GB/s
    hbm: true
    fp16_tflops: 989
    fp8_tflops: 1978
    power: 700 W
    link: 450 GB/s
    source: ai-dynamo/aiconfigurator
  h200:
    name: H200 SXM
    architecture: hopper
    host: server
    memory: 141 GiB
    usable: 143771 MiB
    bandwidth: 4800 GB/s
    hbm: true
    fp16_tflops: 989
    fp8_tflops: 1978
    power: 700 W
    link: 450 GB/s
    source: ai-dynamo/aiconfigurator
  b200:
    name: B200 SXM
    architecture: blackwell
    host: server
    memory: 180 GiB
    bandwidth: 7700 GB/s
    hbm: true
    fp16_tflops: 2250
    fp8_tflops: 4500
    fp4_tflops: 9000
    power: 1000 W
    link: 900 GB/s
    source: ai-dynamo/aiconfigurator
  b300:
    name: B300 SXM
    architecture: blackwell
    host: server
    memory: 288 GiB
    usable: 275040 MiB
    bandwidth: 7750 GB/s
    hbm: true
    fp16_tflops: 2250
    fp8_tflops: 4500
    fp4_tflops: 14000
    power: 1100 W
    link: 900 GB/s
    source: ai-dynamo/aiconfigurator
  gb200:
    name: GB200 (one GPU)
    architecture: blackwell
    host: server
    memory: 186 GiB
    usable: 189471 MiB
    bandwidth: 8000 GB/s
    hbm: true
    fp16_tflops: 2500
    fp8_tflops: 5000
    fp4_tflops: 10000
    power: 1200 W
    link: 900 GB/s
    source: ai-dynamo/aiconfigurator, SemiAnalysisAI/InferenceX-app
  gb300:
    name: GB300 (one GPU)
    architecture: blackwell
    host: server
    memory: 278 GiB
    usable: 284208 MiB
    bandwidth: 8000 GB/s
    hbm: true
    fp16_tflops: 2500
    fp8_tflops: 5000
    fp4_tflops: 15000
    power: 1400 W
    link: 900 GB/s
    source: ai-dynamo/aiconfigurator, SemiAnalysisAI/InferenceX-app
  mi50-32:
    name: Radeon Instinct MI50 32GB
    architecture: gcn5
    host: server
    memory: 32 GiB
    bandwidth: 1024 GB/s
    hbm: true
    fp16_tflops: 26.5
    power: 300 W
    link: pcie4-x16
    source: voidful/gpu-info-api, huggingface/huggingface.js
    note: "in no source that was checked: architecture"
  mi210:
    name: Instinct MI210
    architecture: cdna2
    host: server
    memory: 64 GiB
    bandwidth: 1638.4 GB/s
    hbm: true
    fp16_tflops: 181
    power: 300 W
    link: pcie4-x16
    source: voidful/gpu-info-api, huggingface/huggingface.js
    note: "in no source that was checked: architecture"
  mi300x:
    name: Instinct MI300X
    architecture: cdna3
    host: server
    memory: 192 GiB
    bandwidth: 5300 GB/s
    hbm: true
    fp16_tflops: 1307.4
    fp8_tflops: 2614.9
    power: 750 W
    link: 448 GB/s
    source: voidful/gpu-info-api
    note: "in no source that was checked: fp8_tflops, link"
  mi325x:
    name: Instinct MI325X
    architecture: cdna3
    host: server
    memory: 256 GiB
    bandwidth: 6000 GB/s
    hbm: true
    fp16_tflops: 1307
    fp8_tflops: 2615
    power: 1000 W
    link: 448 GB/s
    source: SemiAnalysisAI/InferenceX-app, huggingface.co/hardware
  mi355x:
    name: Instinct MI355X
    architecture: cdna4
    host: server
    memory: 288 GiB
    bandwidth: 8000 GB/s
    hbm: true
    fp16_tflops: 2516
    fp8_tflops: 5033
    fp4_tflops: 10066
    power: 1400 W
    link: 538 GB/s
    source: SemiAnalysisAI/InferenceX-app, Tom's Hardware
  rx7900xtx:
    name: Radeon RX 7900 XTX
    architecture: rdna3
    host: desktop
    memory: 24 GiB
    bandwidth: 960 GB/s
    fp16_tflops: 122.9
    power: 355 W
    link: pcie4-x16
    source: voidful/gpu-info-api
    note: "derived from other figures: fp16_tflops, fp16_acc16_tflops"
  rx9070xt:
    name: Radeon RX 9070 XT
    architecture: rdna4
    host: desktop
    memory: 16 GiB
    bandwidth: 640 GB/s
    fp16_tflops: 194.6
    power: 304 W
    link: pcie5-x16
    source: voidful/gpu-info-api, hmc-tech.com
    note: "derived from other figures: fp16_tflops"
  w7900:
    name: Radeon PRO W7900
    architecture: rdna3
    host: desktop
    memory: 48 GiB
    bandwidth: 864 GB/s
    fp16_tflops: 122.6
    power: 295 W
    link: pcie4-x16
    source: AUGMXNT/speed-benchmarking
    note: "in no source that was checked: memory, power, link"
  r9700:
    name: Radeon AI PRO R9700
    architecture: rdna4
    host: desktop
    memory: 32 GiB
    bandwidth: 640 GB/s
    fp16_tflops: 191.4
    power: 300 W
    link: pcie5-x16
    source: huggingface/huggingface.js, voidful/gpu-info-api
    note: "derived from other figures: fp16_tflops, bandwidth, link"
  arc-b60:
    name: Arc Pro B60
    architecture: xe2
    host: desktop
    memory: 24 GiB
    bandwidth: 456 GB/s
    fp16_tflops: 98.3
    power: 200 W
    link: pcie5-x8
    source: ai-dynamo/aiconfigurator
  arc-b70:
    name: Arc Pro B70
    architecture: xe2
    host: desktop
    memory: 32 GiB
    bandwidth: 608 GB/s
    fp16_tflops: 183.5
    power: 230 W
    link: pcie5-x16
    source: PMZFX/intel-arc-pro-b70-benchmarks, huggingface/huggingface.js, zolotukhin.ai
    note: "derived from other figures: fp16_tflops"
  strix-halo:
    name: Ryzen AI Max+ 395 128GB
    aliases: [Radeon 8060S]
    architecture: rdna3
    host: unified
    memory: 128 GiB
    bandwidth: 256 GB/s
    fp16_tflops: 59.4
    power: 120 W
    source: none was checked
    note: "in no source that was checked: every figure"
  m1-max:
    name: Apple M1 Max 32-core
    architecture: apple
    host: unified
    memory: 64 GiB
    bandwidth: 400 GB/s
    fp16_tflops: 10.4
    power: 60 W
    source: huggingface/huggingface.js, AlexsJones/llmfit
  m3-pro:
    name: Apple M3 Pro
    architecture: apple
    host: unified
    memory: 36 GiB
    bandwidth: 150 GB/s
    fp16_tflops: 7.4
    power: 40 W
    source: huggingface/huggingface.js, AlexsJones/llmfit
    note: "with the most memory that is sold"
  m3-max:
    name: Apple M3 Max 40-core
    architecture: apple
    host: unified
    memory: 128 GiB
    bandwidth: 400 GB/s
    fp16_tflops: 14.2
    power: 90 W
    source: huggingface/huggingface.js, AlexsJones/llmfit
  m4:
    name: Apple M4
    architecture: apple
    host: unified
    memory: 32 GiB
    bandwidth: 120 GB/s
    fp16_tflops: 4.6
    power: 22 W
    source: huggingface/huggingface.js, AlexsJones/llmfit
    note: "with the most memory that is sold"
  m4-pro:
    name: Apple M4 Pro
    architecture: apple
    host: unified
    memory: 64 GiB
    bandwidth: 273 GB/s
    fp16_tflops: 9.2
    power: 45 W
    source: huggingface/huggingface.js, AlexsJones/llmfit
    note: "with the most memory that is sold"
  m4-max:
    name: Apple M4 Max
    architecture: apple
    host: unified
    memory: 128 GiB
    bandwidth: 546 GB/s
    fp16_tflops: 18.4
    power: 100 W
    source: huggingface/huggingface.js, AlexsJones/llmfit
  m5:
    name: Apple M5
    architecture: apple-m5
    host: unified
    memory: 32 GiB
    bandwidth: 153.6 GB/s
    fp16_tflops: 5.7
    power: 25 W
    source: huggingface/huggingface.js, AlexsJones/llmfit
    note: "with the most memory that is sold"
  m5-pro:
    name: Apple M5 Pro
    architecture: apple-m5
    host: unified
    memory: 64 GiB
    bandwidth: 307 GB/s
    fp16_tflops: 11.4
    power: 50 W
    source: huggingface/huggingface.js, AlexsJones/llmfit
    note: "with the most memory that is sold"
  m5-max:
    name: Apple M5 Max
    architecture: apple-m5
    host: unified
    memory: 128 GiB
    bandwidth: 614 GB/s
    fp16_tflops: 22.8
    power: 110 W
    source: huggingface/huggingface.js, AlexsJones/llmfit
    note: "with the most memory that is sold"
  m5-ultra:
    name: Apple M5 Ultra
    architecture: apple-m5
    host: unified
    memory: 256 GiB
    bandwidth: 1228 GB/s
    fp16_tflops: 45.6
    power: 220 W
    source: huggingface.co/hardware, ml-explore/mlx discussion 4504
    note: "derived from other figures: bandwidth; with the most memory that is sold"
  m2-ultra:
    name: Apple M2 Ultra 76-core
    architecture: apple
    host: unified
    memory: 192 GiB
    bandwidth: 800 GB/s
    fp16_tflops: 27.2
    power: 150 W
    source: huggingface/huggingface.js, AlexsJones/llmfit
  m3-ultra:
    name: Apple M3 Ultra
    architecture: apple
    host: unified
    memory: 512 GiB
    bandwidth: 819 GB/s
    fp16_tflops: 28.4
    power: 180 W
    source: huggingface/huggingface.js
  dgx-spark:
    name: DGX Spark GB10
    aliases: [GB10]
    architecture: blackwell
    host: unified
    memory: 128 GiB
    usable: 112 GiB # What a log of vLLM shows in weights and cache.
    bandwidth: 273 GB/s
    fp16_tflops: 125
    fp8_tflops: 250
    fp4_tflops: 500
    power: 140 W
    source: huggingface/huggingface.js
    note: "derived from other figures: fp16_tflops, fp16_acc16_tflops, fp8_tflops, fp4_tflops"
